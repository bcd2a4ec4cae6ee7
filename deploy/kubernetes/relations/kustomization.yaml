# The map's name carries a hash of the file, so an edit restarts the stream's pods.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
configMapGenerator:
  - name: triplemill-relations
    files: [relations.yaml]
