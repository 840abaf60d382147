package imports

import (
	"testing"

	"github.com/xuri/excelize/v2"

	"kernelscope/scene"
)

func TestEveryWorkbookIsALargeJob(t *testing.T) {
	content, err := excelize.NewFile().WriteToBuffer()
	if err != nil {
		t.Fatal(err)
	}
	if book, text := jobSize(content.Bytes()), jobSize([]byte("1,2,a\n3,4,b\n")); book != scene.MaxPoints || text > 10 {
		t.Errorf("a workbook counts as %d points, and two rows of text as %d", book, text)
	}
}
