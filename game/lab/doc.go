// Package lab holds what tools need and players must not have: scenarios, the
// arena and the sandbox, floor listings and the revealed map.
package lab
