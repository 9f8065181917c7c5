AllCops:
  TargetRubyVersion: 3.1
  NewCops: enable
  SuggestExtensions: false
Metrics:
  Enabled: false
Naming/MethodParameterName:
  AllowedNames: [op] # a field of the protocol
