# The stream, with one NVIDIA GPU for each pod.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [../stream]
patches:
  - patch: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: triplemill-stream
      spec:
        # A new pod must not wait for a GPU that the old one still holds.
        strategy:
          rollingUpdate: {maxSurge: 0, maxUnavailable: 1}
        template:
          spec:
            tolerations:
              - {key: nvidia.com/gpu, operator: Exists, effect: NoSchedule}
            containers:
              - name: triplemill
                image: triplemill:cuda
                resources:
                  limits: {nvidia.com/gpu: "1", cpu: "4", memory: 8Gi}
  - target: {kind: ScaledObject}
    patch: |
      - {op: replace, path: /spec/maxReplicaCount, value: 4}
      - {op: replace, path: /spec/triggers/0/metadata/lagThreshold, value: "200000"}
