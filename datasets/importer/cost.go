package importer

// Cost is an upper estimate of the bytes that reading a file holds at its peak.
func Cost(content []byte) int64 {
	if IsWorkbook(content) {
		return 6 * maxUnpackedBytes
	}
	return 1<<20 + 24*int64(len(content))
}
