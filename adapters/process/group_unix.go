//go:build unix

package process

import (
	"os/exec"
	"syscall"
)

// startIsolated starts cmd in a process group of its own, which kill ends.
func startIsolated(cmd *exec.Cmd) (kill func(), err error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	dieWithParent(cmd.SysProcAttr)
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	return func() {
		// Either fails only when its target is gone. The second reaches a process that left its group.
		_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL)
		_ = cmd.Process.Kill()
	}, nil
}
