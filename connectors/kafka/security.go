package kafka

import (
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/segmentio/kafka-go/sasl"
	"github.com/segmentio/kafka-go/sasl/plain"
	"github.com/segmentio/kafka-go/sasl/scram"
)

// Security says how to reach a cluster. The zero value is plain TCP, with no login.
type Security struct {
	TLS               bool   // implied by any of the three files
	CAFile            string // PEM; takes the place of the system's authorities
	CertFile, KeyFile string // PEM, for mutual TLS; the key may be in CertFile

	Mechanism string // plain, scram-sha-256 or scram-sha-512, in any letter case
	User      string
	Password  string
}

// Check says what is wrong with the settings or their files, without connecting.
func (s Security) Check() error {
	_, badTLS := s.tlsConfig()
	_, badLogin := s.mechanism()
	return errors.Join(badTLS, badLogin)
}

func (s Security) tlsConfig() (*tls.Config, error) {
	if !s.TLS && s.CAFile == "" && s.CertFile == "" && s.KeyFile == "" {
		return nil, nil
	}
	config := &tls.Config{MinVersion: tls.VersionTLS12}
	if s.CAFile != "" {
		authorities, err := os.ReadFile(s.CAFile)
		if err != nil {
			return nil, fmt.Errorf("--kafka-ca: %w", err)
		}
		config.RootCAs = x509.NewCertPool()
		if !config.RootCAs.AppendCertsFromPEM(authorities) {
			return nil, fmt.Errorf("--kafka-ca: %s holds no PEM certificate; export a Java truststore with keytool -exportcert -rfc", s.CAFile)
		}
	}
	if s.CertFile == "" && s.KeyFile == "" {
		return config, nil
	}
	if s.CertFile == "" {
		return nil, errors.New("--kafka-key needs --kafka-cert")
	}
	if s.KeyFile == "" {
		s.KeyFile = s.CertFile
	}
	// Reading the pair at each handshake lets a run outlive a certificate that is renewed in place.
	config.GetClientCertificate = func(*tls.CertificateRequestInfo) (*tls.Certificate, error) {
		pair, err := tls.LoadX509KeyPair(s.CertFile, s.KeyFile)
		if err != nil {
			return nil, fmt.Errorf("--kafka-cert and --kafka-key must be a PEM certificate and its unencrypted key: %w", err)
		}
		return &pair, nil
	}
	_, err := config.GetClientCertificate(nil)
	return config, err
}

func (s Security) mechanism() (sasl.Mechanism, error) {
	switch {
	case s.Mechanism == "" && s.User == "":
		return nil, nil
	case s.Mechanism == "" || s.User == "" || s.Password == "":
		return nil, errors.New("a Kafka login needs --kafka-sasl, --kafka-user, and a password in TRIPLEMILL_KAFKA_PASSWORD or --kafka-password-file")
	}
	name := strings.ToLower(s.Mechanism)
	if name == "plain" {
		return plain.Mechanism{Username: s.User, Password: s.Password}, nil
	}
	hash, known := map[string]scram.Algorithm{"scram-sha-256": scram.SHA256, "scram-sha-512": scram.SHA512}[name]
	if !known {
		return nil, fmt.Errorf("--kafka-sasl is %q: choose plain, scram-sha-256 or scram-sha-512", s.Mechanism)
	}
	mechanism, err := scram.Mechanism(hash, s.User, s.Password)
	if err != nil { // its text quotes the password
		return nil, errors.New("the Kafka user or password holds a character that SCRAM forbids, such as a control character")
	}
	return mechanism, nil
}
