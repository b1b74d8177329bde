package trace

import (
	"fmt"
	"strconv"
	"sync"
)

// A Frame is one level of a call stack.
type Frame struct {
	Function string `json:"function,omitempty"`
	File     string `json:"file,omitempty"`
	Line     int    `json:"line,omitempty"`
	Column   int    `json:"column,omitempty"`
	// Runtime says that the function is part of the device runtime.
	Runtime bool `json:"runtime,omitempty"`
	// Instance tells apart places in a function that has no line numbers.
	Instance int `json:"-"`
}

// Place returns file:line:column, or as much of it as is known.
func (f Frame) Place() string {
	switch {
	case f.Line == 0:
		return f.File
	case f.Column == 0:
		return f.File + ":" + strconv.Itoa(f.Line)
	}
	return fmt.Sprintf("%s:%d:%d", f.File, f.Line, f.Column)
}

// A Stack lists frames, innermost first.
type Stack []Frame

// Top returns the innermost frame, which is empty if the stack is.
func (s Stack) Top() Frame {
	if len(s) == 0 {
		return Frame{}
	}
	return s[0]
}

// RuntimeEntry returns the function through which the program entered the
// runtime, or "" if the innermost frame is not the runtime's.
func (s Stack) RuntimeEntry() string {
	entry := ""
	for _, f := range s {
		if !f.Runtime {
			break
		}
		entry = f.Function
	}
	return entry
}

// A SiteID names a call stack in a Sites table. 0 is the empty stack.
type SiteID uint32

// Sites interns call stacks as a tree. The zero value is ready, and it is safe for concurrent use.
type Sites struct {
	mutex sync.Mutex
	nodes []siteNode
	ids   map[siteNode]SiteID
}

type siteNode struct {
	frame  Frame
	caller SiteID
}

// Push returns the site of frame when called from caller.
func (s *Sites) Push(caller SiteID, frame Frame) SiteID {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	node := siteNode{frame, caller}
	id, ok := s.ids[node]
	if !ok {
		if s.ids == nil {
			s.ids = map[siteNode]SiteID{}
		}
		s.nodes = append(s.nodes, node)
		id = SiteID(len(s.nodes))
		s.ids[node] = id
	}
	return id
}

func (s *Sites) node(id SiteID) siteNode {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.nodes[id-1]
}

// Top returns the innermost frame of a site, which is empty for site 0.
func (s *Sites) Top(id SiteID) Frame {
	if id == 0 {
		return Frame{}
	}
	return s.node(id).frame
}

// Stack returns the frames of a site.
func (s *Sites) Stack(id SiteID) Stack {
	stack := Stack{}
	for id != 0 {
		node := s.node(id)
		stack, id = append(stack, node.frame), node.caller
	}
	return stack
}
