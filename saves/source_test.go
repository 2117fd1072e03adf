package saves

import (
	"bytes"
	"compress/gzip"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/saves/internal/disk"
	"gildfall/saves/internal/record"
)

func gzipped(t *testing.T, data []byte) []byte {
	t.Helper()
	var archive bytes.Buffer
	w := gzip.NewWriter(&archive)
	_, err := w.Write(data)
	require.NoError(t, err)
	require.NoError(t, w.Close())
	return archive.Bytes()
}

func TestAGzippedRunIsReadAsItIsAndGoesOnInACopy(t *testing.T) {
	s := sampleRun(t)
	archive := gzipped(t, record.Join(s.upTo(30)))
	for name, copyName := range map[string]string{"a.run.gz": "a.run", "misnamed.run": "misnamed_2.run"} {
		store := newStore(t)
		file := filepath.Join(store.runsDir(), name)
		write(t, file, archive)
		assert.Equal(t, s.hashes[30], requireVerifies(t, file).Hash)
		p, err := Watch(file)
		require.NoError(t, err)
		assert.Equal(t, 30, p.Len())
		latest, err := store.Latest()
		require.NoError(t, err)
		assert.Equal(t, []any{file, s.setup.Seed, 30}, []any{latest.File, latest.Seed, latest.Commands})

		run := reopen(t, file)
		assert.Equal(t, filepath.Join(store.runsDir(), copyName), run.File())
		assert.Contains(t, run.Notice(), "The run goes on in "+run.File())
		s.play(t, run, 35)
		require.NoError(t, run.Close())
		assert.Equal(t, s.hashes[35], requireVerifies(t, run.File()).Hash)
		assert.Equal(t, archive, read(t, file))
	}
}

func TestABadArchiveIsRefusedWithItsCause(t *testing.T) {
	whole := gzipped(t, record.Join(sampleRun(t).upTo(3)))
	flipped := bytes.Clone(whole)
	flipped[len(flipped)/2] ^= 1
	const mebibyte = 1 << 20
	for _, c := range []struct {
		data []byte
		want string
	}{
		{whole[:2], "damaged: its gzip archive is cut short"},
		{whole[:len(whole)/2], "damaged: its gzip archive is cut short"},
		{whole[:len(whole)-1], "damaged: its gzip archive is cut short"},
		{flipped, "damaged: its gzip archive cannot be unpacked"},
		{gzipped(t, []byte("Dear diary,\n")), "not a run file"},
		{gzipped(t, nil), "not a run file"},
		{slices.Concat(whole, bytes.Repeat(gzipped(t, make([]byte, mebibyte)), disk.MaxJournal/mebibyte)), "over the limit of 128 MiB"},
	} {
		store, file := stored(t, c.data)
		_, err := Resume(file)
		require.ErrorContains(t, err, c.want)
		assert.Equal(t, []string{"test.run"}, names(t, store.runsDir()))
	}
}

func TestGzippingAFinishedRunEarnsItNothingMore(t *testing.T) {
	store := newStore(t)
	run := start(t, store, alone(t, "1"))
	lose(t, run)
	_, err := run.Conclude("Lost.", "It was lost.\n")
	require.NoError(t, err)
	require.NoError(t, run.Close())
	archive := run.File() + ".gz"
	write(t, archive, gzipped(t, read(t, run.File())))
	require.NoError(t, Delete(run.File()))

	store.Recover(plainObituary)
	assert.Empty(t, store.TakeNotices())
	scores, err := store.Scores()
	require.NoError(t, err)
	require.Len(t, scores, 1)
	assert.Equal(t, archive, scores[0].Run)
	_, err = Resume(archive)
	require.ErrorIs(t, err, errFinished)
	assert.Equal(t, []string{filepath.Base(archive)}, names(t, store.runsDir()))
}
