apiVersion: apps/v1
kind: Deployment
metadata:
  name: triplemill-stream
spec:
  # The autoscaler owns the number of replicas.
  selector:
    matchLabels: &labels
      app.kubernetes.io/name: triplemill
      app.kubernetes.io/component: stream
  template:
    metadata:
      labels: *labels
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "9464"
    spec:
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
            - stream
            - --brokers=kafka:9092
            - --topic=docs
            - --group=triplemill
            - --from=earliest
            - --relations=/etc/triplemill/relations.yaml
            - --output=s3://my-bucket/triples/
            - --metrics-address=:9464
          envFrom:
            - secretRef: {name: triplemill, optional: true}
          ports:
            - {name: metrics, containerPort: 9464}
          startupProbe:
            httpGet: {path: /healthz, port: metrics}
            periodSeconds: 2
            failureThreshold: 150
          livenessProbe:
            httpGet: {path: /healthz, port: metrics}
            timeoutSeconds: 5
          readinessProbe:
            httpGet: {path: /readyz, port: metrics}
            timeoutSeconds: 5
          resources:
            # The model runs one worker for each core of the limit.
            limits: {cpu: "2", memory: 2Gi}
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
