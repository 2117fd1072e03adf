package saves

import (
	"fmt"
	"slices"
	"sync"
)

// news is what the player has not yet been told. Any goroutine may use it.
type news struct {
	mu      sync.Mutex
	notices []string
	notify  func()
}

// tell adds a notice, unless the same one is waiting.
func (n *news) tell(format string, args ...any) {
	notice := fmt.Sprintf(format, args...)
	n.mu.Lock()
	if !slices.Contains(n.notices, notice) {
		n.notices = append(n.notices, notice)
	}
	n.mu.Unlock()
	n.announce()
}

// announce calls the listener on a goroutine of its own, since the caller may
// hold a lock that the listener needs.
func (n *news) announce() {
	n.mu.Lock()
	defer n.mu.Unlock()
	if n.notify != nil {
		go n.notify()
	}
}

func (n *news) take() []string {
	n.mu.Lock()
	defer n.mu.Unlock()
	notices := n.notices
	n.notices = nil
	return notices
}

// TakeNotices returns what the player should be told of the store and its runs,
// each notice once and in whole sentences.
func (s *Store) TakeNotices() []string { return s.news.take() }

// OnNews sets a function to call, from another goroutine, when there is a new
// notice or the store's Trouble may have changed.
func (s *Store) OnNews(notify func()) {
	s.news.mu.Lock()
	defer s.news.mu.Unlock()
	s.news.notify = notify
}
