"""Who may act at a table, and getting its newest state onto their screens.

The `Gate` says who may act. `Reach` is what is known of a table's people and places, and `plan` turns
a table and its reach into the messages that should exist. The `Refresher` makes each message (a
`Surface` of the table's `Stage`) match the plan, with the `Courier` making the requests. `Delivery` is
the way in, and decides when. Its failure never undoes or blocks a move.
"""
