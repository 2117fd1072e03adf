package cli

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"gildfall/content"
	"gildfall/game"
)

var errNoClass = errors.New("--party needs at least one class")

func chooseParty(cat *content.Catalog, ids []string) ([]string, error) {
	if len(ids) == 0 {
		return game.QuickParty(cat), nil
	}
	if len(ids) > cat.Rules.PartySize {
		return nil, fmt.Errorf("--party names %d heroes, and a party has at most %d", len(ids), cat.Rules.PartySize)
	}
	party := make([]string, len(ids))
	for i, id := range ids {
		party[i] = strings.TrimSpace(id)
		if cat.Classes.Get(party[i]) == nil {
			return nil, fmt.Errorf("there is no class %q: choose from %s", id, strings.Join(classIDs(cat), ", "))
		}
	}
	return party, nil
}

func completeClasses(_ *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
	var choices []string
	if cat, err := content.Standard(); err == nil {
		for _, id := range classIDs(cat) {
			choices = append(choices, typed[:strings.LastIndex(typed, ",")+1]+id)
		}
	}
	return choices, cobra.ShellCompDirectiveNoFileComp | cobra.ShellCompDirectiveNoSpace
}

func classIDs(cat *content.Catalog) []string {
	var ids []string
	for _, class := range cat.Classes.All() {
		ids = append(ids, class.ID)
	}
	return ids
}
