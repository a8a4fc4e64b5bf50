// Package checkpoint saves the progress of a long job, so that it can be continued.
package checkpoint

import (
	"bytes"
	"encoding/gob"
	"errors"
	"fmt"
	"io/fs"
	"os"
)

// Save writes values for [Load] to read.
func Save(path string, values ...any) error {
	var content bytes.Buffer
	encoder := gob.NewEncoder(&content)
	for _, value := range values {
		if err := encoder.Encode(value); err != nil {
			return err
		}
	}
	return WriteFile(path, content.Bytes())
}

// WriteFile replaces the file in one step, so a crash leaves the old one whole.
func WriteFile(path string, content []byte) error {
	if err := os.WriteFile(path+".new", content, 0o600); err != nil {
		return err
	}
	return os.Rename(path+".new", path)
}

// Load reads what [Save] wrote into pointers, if the file exists.
func Load(path string, pointers ...any) error {
	content, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	decoder := gob.NewDecoder(bytes.NewReader(content))
	for _, pointer := range pointers {
		if err := decoder.Decode(pointer); err != nil {
			return fmt.Errorf("%s is not a checkpoint of this command: %w", path, err)
		}
	}
	return nil
}
