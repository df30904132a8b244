// Package assign matches people to jobs.
package assign

import "math"

// Best gives each job to a different person so that the claims add up to
// the most, by the Hungarian method. There must be a person for every job.
func Best(jobs, people int, claim func(job, person int) int) []int {
	cost := make([]int, jobs*people)
	for i := range cost {
		cost[i] = -claim(i/people, i%people)
	}
	// The last person is imaginary: each new job starts its search from him.
	root := people
	jobPrice, personPrice := make([]int, jobs), make([]int, people+1)
	holds, cameFrom, slack := make([]int, people+1), make([]int, people+1), make([]int, people+1)
	reached := make([]bool, people+1)
	for i := range holds {
		holds[i] = -1
	}
	for job := range jobs {
		holds[root] = job
		for i := range slack {
			slack[i], reached[i] = math.MaxInt, false
		}
		at := root
		for holds[at] >= 0 {
			reached[at] = true
			held, step, nearest := holds[at], math.MaxInt, -1
			for person := range people {
				if reached[person] {
					continue
				}
				if gap := cost[held*people+person] - jobPrice[held] - personPrice[person]; gap < slack[person] {
					slack[person], cameFrom[person] = gap, at
				}
				if slack[person] < step {
					step, nearest = slack[person], person
				}
			}
			for person := range holds {
				if reached[person] {
					jobPrice[holds[person]] += step
					personPrice[person] -= step
				} else if person != root {
					slack[person] -= step
				}
			}
			at = nearest
		}
		for ; at != root; at = cameFrom[at] {
			holds[at] = holds[cameFrom[at]]
		}
	}
	picks := make([]int, jobs)
	for person, job := range holds[:people] {
		if job >= 0 {
			picks[job] = person
		}
	}
	return picks
}
