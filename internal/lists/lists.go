// Package lists writes a slice as text, and sorts one into groups.
package lists

import (
	"fmt"
	"strings"
)

// Join is [strings.Join] for items of any type, as fmt prints them.
func Join[T any](items []T, separator string) string {
	return JoinFunc(items, separator, func(item T) string { return fmt.Sprint(item) })
}

// JoinFunc joins the text that is given for each item.
func JoinFunc[T any](items []T, separator string, text func(T) string) string {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = text(item)
	}
	return strings.Join(texts, separator)
}

// GroupBy gathers the items that have the same key, in the order in which keys first appear.
func GroupBy[T any, K comparable](items []T, key func(T) K) (groups [][]T) {
	index := map[K]int{}
	for _, item := range items {
		k := key(item)
		if _, seen := index[k]; !seen {
			index[k], groups = len(groups), append(groups, nil)
		}
		groups[index[k]] = append(groups[index[k]], item)
	}
	return groups
}
