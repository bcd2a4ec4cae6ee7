apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata:
  name: triplemill-stream
spec:
  scaleTargetRef:
    name: triplemill-stream
  minReplicaCount: 1
  maxReplicaCount: 16 # KEDA also stops at the number of partitions
  triggers:
    - type: kafka
      metadata:
        bootstrapServers: kafka:9092
        topic: docs
        consumerGroup: triplemill
        offsetResetPolicy: earliest
        # Offsets follow the published files, so even a pod that keeps up lags by up to one --flush.
        # Keep this above the number of documents that one pod reads in that time.
        lagThreshold: "10000"
