package term

import (
	"runtime"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"time"
)

// longestPause bounds the memory of a slow launch, as with a large pack.
const longestPause = 200 * time.Millisecond

// resumeCollector ends the pause that is in force, or is nil.
var resumeCollector atomic.Pointer[func()]

// PauseCollector stops garbage collection until the first frame is shown or resume
// is called. Most of what a launch allocates stays in use, so there is little to collect.
func PauseCollector() (resume func()) {
	usual := debug.SetGCPercent(-1)
	resume = sync.OnceFunc(func() { debug.SetGCPercent(usual) })
	resumeCollector.Store(&resume)
	time.AfterFunc(longestPause, resume)
	return resume
}

// collectIfPaused does the collection that was put off, while the player reads the screen.
func collectIfPaused() {
	if resume := resumeCollector.Swap(nil); resume != nil {
		(*resume)()
		go runtime.GC()
	}
}
