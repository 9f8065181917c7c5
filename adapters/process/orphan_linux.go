package process

import "syscall"

// dieWithParent covers the one death that robotstest cannot clean up after: SIGKILL.
func dieWithParent(attributes *syscall.SysProcAttr) { attributes.Pdeathsig = syscall.SIGKILL }
