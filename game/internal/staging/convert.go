package staging

// each converts the elements of a list.
func each[A, B any](list []A, convert func(A) B) []B {
	var all []B
	for _, a := range list {
		all = append(all, convert(a))
	}
	return all
}

// optional converts what a pointer points at, if anything.
func optional[A, B any](a *A, convert func(A) B) *B {
	if a == nil {
		return nil
	}
	return new(convert(*a))
}

// unless points at a value, unless it is the usual one.
func unless[T comparable](value, usual T) *T {
	if value == usual {
		return nil
	}
	return &value
}

// orElse undoes unless.
func orElse[T any](value *T, usual T) T {
	if value == nil {
		return usual
	}
	return *value
}
