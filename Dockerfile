FROM python:3.13-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv --without-pip /opt/facedown \
    && pip --python /opt/facedown/bin/python install --no-cache-dir --constraint constraints.txt '.[postgres]'

FROM python:3.13-slim
RUN useradd --uid 10001 --no-create-home facedown && install --directory --owner facedown /data
COPY --from=build /opt/facedown /opt/facedown
ENV PATH=/opt/facedown/bin:$PATH \
    FACEDOWN_DB=/data/facedown.db \
    FACEDOWN_HEALTH_PORT=8080
USER 10001
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s \
    CMD ["python", "-c", "import http.client, os; c = http.client.HTTPConnection('127.0.0.1', int(os.environ['FACEDOWN_HEALTH_PORT']), 8); c.request('GET', '/health'); raise SystemExit(c.getresponse().status != 200)"]
ENTRYPOINT ["facedown"]
CMD ["run"]
