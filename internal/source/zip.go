package source

import (
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"slices"
	"strings"
)

// IsZip reports whether data starts as a zip does. Workbooks are zips too.
func IsZip(data []byte) bool {
	return bytes.HasPrefix(data, []byte("PK\x03\x04")) || bytes.HasPrefix(data, []byte("PK\x05\x06"))
}

// Archive opens a zip or workbook without unpacking anything.
func Archive(file File) (*zip.Reader, error) {
	archive, err := zip.NewReader(bytes.NewReader(file.Data), int64(len(file.Data)))
	// Members are never written to disk, so their paths can do no harm.
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, refusal(file.Name, "it is damaged or was cut short", "download or save it again")
	}
	return archive, nil
}

// IsDocument tells an office program's file from a zip of files.
func IsDocument(archive *zip.Reader) bool {
	return slices.ContainsFunc(archive.File, func(member *zip.File) bool {
		return member.Name == "[Content_Types].xml" || member.Name == "mimetype" || member.Name == "Index/Document.iwa"
	})
}

// addZip unpacks one level only, which is what stops a zip of zips.
func (in *Input) addZip(file File) error {
	archive, err := Archive(file)
	if err != nil {
		return err
	}
	if IsDocument(archive) {
		return in.add(file)
	}
	if err := CheckArchive(file, archive, maxTotalBytes); err != nil {
		return err
	}
	members := slices.Clone(archive.File)
	slices.SortStableFunc(members, func(a, b *zip.File) int { return strings.Compare(a.Name, b.Name) })
	for _, member := range members {
		name := strings.TrimPrefix(strings.ToValidUTF8(strings.ReplaceAll(member.Name, `\`, "/"), "_"), "./")
		if !member.Mode().IsRegular() || slices.ContainsFunc(strings.Split(name, "/"), isHidden) || in.skips(file.Name+"/"+name, member.UncompressedSize64) {
			continue
		}
		unpacked, err := Unpack(file.Name+"/"+name, member)
		if err == nil {
			err = in.add(unpacked)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// Unpack reads a member of an archive, which messages call name.
func Unpack(name string, member *zip.File) (File, error) {
	const encrypted = 1
	if member.Flags&encrypted != 0 {
		return File{}, refusal(name, "it is locked with a password", "unzip it and give the folder")
	}
	if member.UncompressedSize64 > maxFileBytes {
		return File{}, tooLarge(name)
	}
	data := bytes.NewBuffer(make([]byte, 0, member.UncompressedSize64+bytes.MinRead))
	r, err := member.Open()
	if err == nil {
		defer r.Close()
		_, err = io.Copy(data, r)
	}
	if err != nil {
		return File{}, refusal(name, "it cannot be unpacked ("+err.Error()+")", "download the zip again, or unzip it and give the folder")
	}
	return File{Name: name, Data: data.Bytes()}, nil
}
