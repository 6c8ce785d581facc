package main

import (
	"bufio"
	"fmt"
	"os"
)

type cell struct{ x, y int }

func main() {
	in := bufio.NewReader(os.Stdin)
	var n, low, high int
	var land [50][50]int
	fmt.Fscan(in, &n, &low, &high)
	for i := 0; i < n*n; i++ {
		fmt.Fscan(in, &land[i/n][i%n])
	}
	for days := 0; ; days++ {
		var seen [50][50]bool
		moved := false
		for i := 0; i < n*n; i++ {
			if seen[i/n][i%n] {
				continue
			}
			seen[i/n][i%n] = true
			union, sum := []cell{{i / n, i % n}}, 0
			for k := 0; k < len(union); k++ {
				c := union[k]
				sum += land[c.x][c.y]
				for _, s := range [4]cell{{c.x - 1, c.y}, {c.x + 1, c.y}, {c.x, c.y - 1}, {c.x, c.y + 1}} {
					if s.x < 0 || s.y < 0 || s.x >= n || s.y >= n || seen[s.x][s.y] {
						continue
					}
					gap := land[s.x][s.y] - land[c.x][c.y]
					if gap < 0 {
						gap = -gap
					}
					if low <= gap && gap <= high {
						seen[s.x][s.y] = true
						union = append(union, s)
					}
				}
			}
			for _, c := range union {
				land[c.x][c.y] = sum / len(union)
			}
			moved = moved || len(union) > 1
		}
		if !moved {
			fmt.Println(days)
			return
		}
	}
}
