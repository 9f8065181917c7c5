package textproto

import (
	"sync"

	"google.golang.org/protobuf/encoding/prototext"
	"google.golang.org/protobuf/reflect/protodesc"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/types/descriptorpb"
)

// schema describes the files, so that no generated code is needed. It is
// proto2 so that a missing outcome can be told from the first one.
const schema = `
name: "suite.proto"
message_type {
  name: "Suite"
  field { number: 1 name: "tests" type_name: ".Test" label: LABEL_REPEATED }
}
message_type {
  name: "Test"
  field { number: 1 name: "robotstxt" type: TYPE_BYTES }
  field { number: 2 name: "test_expectations" type_name: ".Expectation" label: LABEL_REPEATED }
}
message_type {
  name: "Expectation"
  field { number: 1 name: "testurl" type: TYPE_STRING }
  field { number: 2 name: "useragent" type: TYPE_STRING }
  field { number: 3 name: "expected_outcome" type_name: ".Outcome" }
  field { number: 4 name: "additional_explanation" type: TYPE_STRING }
  field { number: 5 name: "test_type" type_name: ".TestType" }
}
enum_type {
  name: "Outcome"
  value { number: 1 name: "ALLOWED" }
  value { number: 2 name: "DISALLOWED" }
}
enum_type {
  name: "TestType"
  value { number: 0 name: "STANDARD" }
  value { number: 1 name: "GOOGLE_SPECIFIC" }
}`

const (
	allowed    protoreflect.EnumNumber = 1
	disallowed protoreflect.EnumNumber = 2
)

var suiteDescriptor = sync.OnceValue(func() protoreflect.MessageDescriptor {
	var described descriptorpb.FileDescriptorProto
	if err := prototext.Unmarshal([]byte(schema), &described); err != nil {
		panic(err)
	}
	file, err := protodesc.NewFile(&described, nil)
	if err != nil {
		panic(err)
	}
	return file.Messages().ByName("Suite")
})

func field(m protoreflect.Message, name protoreflect.Name) protoreflect.Value {
	return m.Get(m.Descriptor().Fields().ByName(name))
}
