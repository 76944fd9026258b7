# Prometheus alert rules. Name this file under rule_files, and scrape every process in a job called facedown.
groups:
  - name: facedown
    rules:
      - alert: FacedownIsDown
        expr: absent(up{job="facedown"} == 1)
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: No process is answering, so nobody can play.
      - alert: FacedownProcessIsDown
        expr: up{job="facedown"} == 0
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} is not answering."
      - alert: FacedownIsRestarting
        expr: changes(process_start_time_seconds{job="facedown"}[30m]) > 3
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} keeps restarting. The last line of its log says why."
      - alert: FacedownDatabaseIsAway
        expr: facedown_database_up == 0
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.instance }} cannot store moves, and has stopped the clocks."
      - alert: FacedownIsDisconnected
        expr: facedown_connected == 0
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.instance }} has a shard that is not connected to Discord."
      - alert: FacedownClocksAreStopped
        expr: max(facedown_clocks_running) == 0
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: No clock is running, since some players cannot act. Look for a shard that nobody has connected.
      - alert: FacedownAnswersAreSlow
        expr: histogram_quantile(0.99, sum by (instance, le) (rate(facedown_answer_seconds_bucket[5m]))) > 1
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} takes over a second to answer one tap in 100. Discord allows three."
      - alert: FacedownLoopIsLate
        expr: avg_over_time(facedown_loop_lag_seconds[5m]) > 0.25
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} is short of CPU. Give it a faster core, or add a process."
      - alert: FacedownScreensAreBehind
        expr: min_over_time(facedown_screens_waiting[10m]) > 200
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} cannot edit messages as fast as they change. Look for rate limits."
      - alert: FacedownIsSkippingPictures
        expr: rate(facedown_pictures_skipped_total[10m]) > 0.01 * rate(facedown_changes_total[10m])
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} sends text in place of pictures. Raise FACEDOWN_PAINTERS."
      - alert: FacedownIsSkippingSearches
        expr: rate(facedown_searches_skipped_total[30m]) > 0.05
        for: 30m
        labels: {severity: info}
        annotations:
          summary: "On {{ $labels.instance }}, hard computers play as normal. Raise FACEDOWN_WORKERS."
