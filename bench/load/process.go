package main

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"time"
)

// process is a server that has printed its address.
type process struct {
	cmd     *exec.Cmd
	url     string
	startUp time.Duration
}

var address = regexp.MustCompile(`http://127\.0\.0\.1:\d+`)

func launch(cmd *exec.Cmd) (*process, error) {
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	stdout, err := cmd.StdoutPipe()
	if err != nil {
		return nil, err
	}
	start := time.Now()
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	for lines := bufio.NewScanner(stdout); lines.Scan(); {
		if url := address.FindString(lines.Text()); url != "" {
			return &process{cmd: cmd, url: url, startUp: time.Since(start)}, nil
		}
	}
	err = cmd.Wait()
	return nil, errors.Join(fmt.Errorf("%s printed no address: %s", cmd.Path, &stderr), err)
}

func (p *process) stop() {
	client.CloseIdleConnections()
	_ = p.cmd.Process.Kill()
	_ = p.cmd.Wait() // which reports the kill
}

// cpu returns the user and system time of all the process's threads.
func (p *process) cpu() time.Duration {
	const tick = 10 * time.Millisecond // fixed by Linux's interface
	stat := p.proc("stat")
	fields := strings.Fields(stat[strings.LastIndex(stat, ")")+1:])
	return time.Duration(number(fields[11])+number(fields[12])) * tick
}

// memory returns a size in /proc/PID/status, in MiB.
func (p *process) memory(name string) float64 { return valueOf(p.proc("status"), name+":") / 1024 }

// proc cannot fail on Linux, where even a dead child has its files until it is waited for.
func (p *process) proc(file string) string {
	data, err := os.ReadFile(fmt.Sprintf("/proc/%d/%s", p.cmd.Process.Pid, file))
	if err != nil {
		panic(err)
	}
	return string(data)
}

// valueOf returns the number on the line of text whose first word is name.
func valueOf(text, name string) float64 {
	for line := range strings.Lines(text) {
		if fields := strings.Fields(line); len(fields) > 1 && fields[0] == name {
			return number(fields[1])
		}
	}
	panic("no value of " + name)
}

func number(text string) float64 {
	n, err := strconv.ParseFloat(text, 64)
	if err != nil {
		panic(err)
	}
	return n
}

var client = &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: inFlight}}

// call sends body as JSON, or gets path if body is nil, and decodes the reply.
func (p *process) call(ctx context.Context, path, token string, body, reply any) error {
	data, err := p.fetch(ctx, path, token, body)
	if err != nil || reply == nil {
		return err
	}
	return json.Unmarshal(data, reply)
}

func (p *process) fetch(ctx context.Context, path, token string, body any) ([]byte, error) {
	method, content := http.MethodGet, new(bytes.Buffer)
	if body != nil {
		method = http.MethodPost
		if err := json.NewEncoder(content).Encode(body); err != nil {
			return nil, err
		}
	}
	request, err := http.NewRequestWithContext(ctx, method, p.url+path, content)
	if err != nil {
		return nil, err
	}
	request.Header = bearer(token)
	request.Header.Set("Content-Type", "application/json")
	response, err := client.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	data, err := io.ReadAll(response.Body)
	switch {
	case err != nil:
	case response.StatusCode == http.StatusTooManyRequests:
		err = fmt.Errorf("%s %s: %w: %s", method, path, errLimit, data)
	case response.StatusCode >= http.StatusBadRequest:
		err = fmt.Errorf("%s %s: %s: %s", method, path, response.Status, data)
	}
	return data, err
}

var errLimit = errors.New("past a limit")

func bearer(token string) http.Header {
	if token == "" {
		return http.Header{}
	}
	return http.Header{"Authorization": {"Bearer " + token}}
}

// object is a JSON object.
type object = map[string]any
