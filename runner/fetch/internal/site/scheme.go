package site

import (
	"bufio"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"crypto/x509/pkix"
	"net"
	"sync"
	"time"
)

// tlsRecord is the first byte of a TLS handshake, and of no HTTP request.
const tlsRecord = 0x16

// sortingListener takes both HTTP and HTTPS on one port.
type sortingListener struct {
	net.Listener
	onHandshake func()
	sorted      chan net.Conn
	stopped     chan struct{}
}

func eitherScheme(plain net.Listener, onHandshake func()) net.Listener {
	l := &sortingListener{Listener: plain, onHandshake: onHandshake, sorted: make(chan net.Conn), stopped: make(chan struct{})}
	go func() {
		defer close(l.stopped)
		for {
			conn, err := plain.Accept()
			if err != nil {
				return
			}
			go l.sort(conn) // apart, because a client may connect long before it speaks
		}
	}()
	return l
}

func (l *sortingListener) sort(conn net.Conn) {
	buffered := bufio.NewReader(conn)
	conn = peekedConn{conn, buffered}
	if first, err := buffered.Peek(1); err == nil && first[0] == tlsRecord {
		l.onHandshake()
		conn = tls.Server(conn, &tls.Config{
			GetCertificate: func(*tls.ClientHelloInfo) (*tls.Certificate, error) { return selfSigned() },
		})
	}
	select {
	case l.sorted <- conn:
	case <-l.stopped:
		conn.Close()
	}
}

func (l *sortingListener) Accept() (net.Conn, error) {
	select {
	case conn := <-l.sorted:
		return conn, nil
	case <-l.stopped:
		return nil, net.ErrClosed
	}
}

type peekedConn struct {
	net.Conn
	buffered *bufio.Reader
}

func (c peekedConn) Read(p []byte) (int, error) { return c.buffered.Read(p) }

var selfSigned = sync.OnceValues(func() (*tls.Certificate, error) {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	if err != nil {
		return nil, err
	}
	template := &x509.Certificate{
		Subject:     pkix.Name{CommonName: "robotstest"},
		IPAddresses: []net.IP{net.IPv4(127, 0, 0, 1)},
		NotBefore:   time.Now().Add(-time.Hour),
		NotAfter:    time.Now().Add(24 * time.Hour),
	}
	der, err := x509.CreateCertificate(rand.Reader, template, template, &key.PublicKey, key)
	return &tls.Certificate{Certificate: [][]byte{der}, PrivateKey: key}, err
})
