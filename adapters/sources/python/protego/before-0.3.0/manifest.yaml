with: [six]
