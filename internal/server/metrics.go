package server

import (
	"context"
	"net/http"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"parlor/internal/storage"
	"parlor/internal/think"
)

type metrics struct {
	registry       *prometheus.Registry
	moves, commits prometheus.Histogram
	dropped        prometheus.Counter
}

func newMetrics(s *Server, pool *think.Pool) *metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	add := promauto.With(registry)
	gauge := func(name, help string, read func() int) {
		add.NewGaugeFunc(prometheus.GaugeOpts{Name: name, Help: help}, func() float64 { return float64(read()) })
	}
	delay := func(name, help string) prometheus.Histogram {
		return add.NewHistogram(prometheus.HistogramOpts{Name: name, Help: help, Buckets: prometheus.ExponentialBuckets(0.00025, 2, 16)})
	}
	gauge("parlor_tables", "Tables in memory.", func() int { return s.room.Tables.InMemory() })
	gauge("parlor_sockets", "Open WebSockets.", s.sockets.count)
	gauge("parlor_polled_feeds", "Tables followed over plain HTTP, in place of a WebSocket.", s.feeds.count)
	gauge("parlor_thinking_queue", "Bot moves, hints, analyses and judgements that wait for a thinker.", pool.Queued)
	return &metrics{
		registry: registry,
		moves:    delay("parlor_move_delay_seconds", "From receiving a person's move until it is stored and on its way to the watchers."),
		commits:  delay("parlor_commit_delay_seconds", "From handing a change to the database until it is durable."),
		dropped:  add.NewCounter(prometheus.CounterOpts{Name: "parlor_sockets_dropped_total", Help: "WebSockets closed because their client fell behind."}),
	}
}

func (m *metrics) handler() http.Handler {
	return promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{})
}

func (m *metrics) moved(start time.Time, err error) {
	if err == nil {
		m.moves.Observe(time.Since(start).Seconds())
	}
}

// timedStore measures a store's commits.
type timedStore struct {
	storage.Store
	metrics *metrics
}

// Commit implements [storage.Store].
func (s timedStore) Commit(ctx context.Context, c *storage.Change) error {
	start := time.Now()
	err := s.Store.Commit(ctx, c)
	s.metrics.commits.Observe(time.Since(start).Seconds())
	return err
}
