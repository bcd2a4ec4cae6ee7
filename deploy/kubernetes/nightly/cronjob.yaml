apiVersion: batch/v1
kind: CronJob
metadata:
  name: triplemill-nightly
spec:
  schedule: "0 2 * * *"
  concurrencyPolicy: Forbid
  jobTemplate:
    spec:
      completionMode: Indexed
      completions: 4 # the same number as in --shard
      parallelism: 4
      backoffLimitPerIndex: 3
      podFailurePolicy:
        rules:
          # Wrong usage is not mended by trying again, and an eviction is no fault of the shard.
          - {action: FailJob, onExitCodes: {operator: In, values: [2]}}
          - {action: Ignore, onPodConditions: [{type: DisruptionTarget, status: "True"}]}
      template:
        metadata:
          labels:
            app.kubernetes.io/name: triplemill
            app.kubernetes.io/component: nightly
        spec:
          restartPolicy: Never
          # A Service's TRIPLEMILL_* variables would be read as flags.
          enableServiceLinks: false
          automountServiceAccountToken: false
          securityContext:
            runAsNonRoot: true
            seccompProfile: {type: RuntimeDefault}
          containers:
            - name: triplemill
              image: triplemill
              args:
                - extract
                - s3://my-bucket/corpus/
                - --relations=/etc/triplemill/relations.yaml
                - --output=s3://my-bucket/nightly/
                - --shard=4 # each pod takes the shard of its index
              envFrom:
                - secretRef: {name: triplemill, optional: true}
              resources:
                # The model runs one worker for each core of the limit.
                limits: {cpu: "4", memory: 2Gi}
              securityContext:
                readOnlyRootFilesystem: true
                allowPrivilegeEscalation: false
                capabilities: {drop: [ALL]}
              volumeMounts:
                - {name: relations, mountPath: /etc/triplemill, readOnly: true}
                - {name: tmp, mountPath: /tmp}
          volumes:
            - {name: relations, configMap: {name: triplemill-relations}}
            - {name: tmp, emptyDir: {}}
