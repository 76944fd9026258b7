-- The channel above a table's own thread, whose commands see it too.
ALTER TABLE tables ADD COLUMN parent INTEGER;
CREATE INDEX tables_channel ON tables (channel) WHERE status = 'open';
CREATE INDEX tables_parent ON tables (parent) WHERE status = 'open';
