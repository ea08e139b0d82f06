package docstore

import (
	"testing"

	"parlor/internal/storage"
	"parlor/internal/storage/storagetest"
)

func TestAShelfIsAStore(t *testing.T) {
	storagetest.Run(t, func(*testing.T) storage.Store { return Store{Shelf: new(Memory)} })
}
