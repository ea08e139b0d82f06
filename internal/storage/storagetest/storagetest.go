// Package storagetest is the one suite that every store must pass.
package storagetest

import (
	"testing"

	"parlor/internal/storage"
)

// Run checks a kind of store. open returns an empty one.
func Run(t *testing.T, open func(*testing.T) storage.Store) {
	for name, check := range checks {
		t.Run(name, func(t *testing.T) { check(t, open(t)) })
	}
}

var checks = map[string]func(*testing.T, storage.Store){
	"records read back exactly":                                          recordsReadBackExactly,
	"a conflict changes nothing":                                         aConflictChangesNothing,
	"of racing moves exactly one stands":                                 ofRacingMovesExactlyOneStands,
	"text that cannot be stored is not found":                            textThatCannotBeStoredIsNotFound,
	"rounds lists finished ones latest first":                            roundsListsFinishedOnesLatestFirst,
	"tables are found by player code and due":                            tablesAreFoundByPlayerCodeAndDue,
	"a dropped table leaves nothing":                                     aDroppedTableLeavesNothing,
	"players keys and what they keep":                                    playersKeysAndWhatTheyKeep,
	"a recovery key replaces only its kind and its use is kept":          aRecoveryKeyReplacesOnlyItsKindAndItsUseIsKept,
	"results are paged and outlast their table":                          resultsArePagedAndOutlastTheirTable,
	"a table that was left is still found and its guests can be unnamed": aTableThatWasLeftIsStillFoundAndItsGuestsCanBeUnnamed,
	"racing arrivals keep to the limit":                                  racingArrivalsKeepToTheLimit,
	"of a deletion and an arrival exactly one stands":                    ofADeletionAndAnArrivalExactlyOneStands,
	"sets own their photos":                                              setsOwnTheirPhotos,
	"sets and photos keep to their limits":                               setsAndPhotosKeepToTheirLimits,
	"clubs are read from any version on":                                 clubsAreReadFromAnyVersionOn,
	"a club holds its players and takes its tables with it":              aClubHoldsItsPlayersAndTakesItsTablesWithIt,
	"uptimes are extended and forgotten":                                 uptimesAreExtendedAndForgotten,
	"sets go with their maker":                                           setsGoWithTheirMaker,
}
