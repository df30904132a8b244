package ingest_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/waxpack/waxpack/ingest"
)

func TestListFindsEverySeason(t *testing.T) {
	var paths []string
	for _, file := range [][2]string{
		{"Batting.csv", "playerID,yearID,stint,teamID,lgID,AB,H\nmoss01,1927,1,OWL,AL,200,60\nlund01,1927,1,ELK,NNL,100,31\nmoss01,1928,1,OWL,AL,300,70\n"},
		{"ours.csv", "Name,Team,Year,AB,H,HR\nAl Moss,Owls,1928,310,75,2\nAl Moss,Owls,1929,250,50,1\n"},
		{"People.csv", "playerID,nameFirst,nameLast,bats,throws\nmoss01,Al,Moss,L,R\nlund01,Di,Lund,R,R\n"},
		{"Teams.csv", "yearID,lgID,teamID,franchID,name,W,L\n1927,AL,OWL,OWL,Oakton Owls,30,20\n1927,NNL,ELK,ELK,Elkton Elks,9,8\n"},
		{"undated.csv", "Name,Team,AB,H,HR\nAl Moss,Owls,310,75,2\n"},
	} {
		paths = append(paths, filepath.Join(t.TempDir(), file[0]))
		if err := os.WriteFile(paths[len(paths)-1], []byte(file[1]), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	listings, err := ingest.List(paths[:4], ingest.Options{})
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, listed := range listings {
		season, err := listed.Read()
		if err != nil {
			t.Fatal(err)
		}
		got = append(got, fmt.Sprint(listed.Year, " ", season.Players[0].Name, " ", season.Batting[0].H))
	}
	if want := []string{"1928 Al Moss 75", "1929 Al Moss 50", "1927 Al Moss 60", "1927 Di Lund 31", "1928 Al Moss 70"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	if teams := listings[3].Teams; len(teams) != 1 || teams[0].Name != "Elkton Elks" || teams[0].W.Int() != 9 {
		t.Errorf("the other leagues of 1927 list %v", teams)
	}
	if _, err := ingest.List(paths[4:], ingest.Options{}); err == nil || !strings.Contains(err.Error(), "--year") {
		t.Errorf("an undated source gave %v", err)
	}
}
