#include "tests/e2e/live_server.hpp"
#include "tests/support/data_files.hpp"

namespace cuelock::test {
namespace {

class PageLogin : public LiveServer {
 protected:
  void start_with(const std::string& settings) {
    write(folder / "server.toml", settings + "\n");
    start({"--config", folder / "server.toml"});
    port = url.substr(url.rfind(':'));
  }

  std::string answer(const std::string& path, const std::string& origin, const std::string& host,
                     const std::string& signed_for) {
    const Finished login =
        run({"/usr/bin/python3", data_file("../e2e/page_login.py").string(), url + path, origin, host, signed_for});
    EXPECT_EQ(login.status, 0) << login.err;
    return login.out;
  }
  /// As a page of that host would.
  std::string page_at(const std::string& host) { return answer("/page", "https://" + host, host, "https://" + host); }

  std::string port;  ///< With its colon.
};

TEST_F(PageLogin, APageAtTheNumberThatWasDialledLogsInWithNoSetting) {
  start_with("");
  for (const char* host : {"127.0.0.1", "localhost"}) EXPECT_THAT(page_at(host + port), HasSubstr("welcome")) << host;
  for (const std::string& host : {"club.example" + port, "127.0.0.2" + port, std::string("127.0.0.1:1")})
    EXPECT_THAT(page_at(host), HasSubstr("can add that to site_addresses")) << host;
}

TEST_F(PageLogin, AnotherSiteCanNeitherConnectNorPassALoginOn) {
  start_with("");
  const std::string own = "127.0.0.1" + port;
  const std::string other = "https://other.example";
  for (const char* path : {"/page", "/"}) {
    for (const std::string& origin : {other, std::string("null"), "https://" + own + ".other.example"})
      EXPECT_THAT(answer(path, origin, own, "certificate"), HasSubstr("Only this server's own pages")) << origin;
  }
  EXPECT_THAT(answer("/page", "", own, "https://" + own), HasSubstr("Only this server's own pages"));
  // A server in the middle can send any headers, but its visitor has signed that server's origin.
  EXPECT_THAT(answer("/page", "https://" + own, own, other), HasSubstr("bad_signature"));
  EXPECT_THAT(page_at(own), HasSubstr("welcome"));
  EXPECT_THAT(answer("/page", other, "other.example", other), HasSubstr("bad_signature"));
  EXPECT_THAT(answer("/", other, "other.example", other), HasSubstr("bad_signature"));
}

TEST_F(PageLogin, AProgramWhoseLibrarySendsAnOriginStillSignsTheCertificate) {
  start_with("");
  const std::string host = "club.example" + port;
  for (const std::string& origin : {std::string(), "http://" + host, "https://" + host})
    EXPECT_THAT(answer("/", origin, host, "certificate"), HasSubstr("welcome")) << origin;
}

TEST_F(PageLogin, TheCertificatesNamesAndTheListedAddressesAreTheServersOwn) {
  ASSERT_EQ(run({"openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes", "-subj",
                 "/CN=subject.example", "-addext", "subjectAltName=DNS:club.example,DNS:*.cue.example", "-keyout",
                 folder / "key.pem", "-out", folder / "chain.pem"})
                .status,
            0);
  start_with(
      "site_addresses = ['HTTPS://Far.Example:8443/', 'near.example']\ntls = {certificate = 'chain.pem', key = "
      "'key.pem'}");
  for (const std::string& host : std::vector<std::string>{"club.example" + port, "club.example", "a.cue.example",
                                                          "far.example:8443", "near.example:7147"})
    EXPECT_THAT(page_at(host), HasSubstr("welcome")) << host;
  for (const char* host : {"club.example:1", "subject.example", "a.b.cue.example", ".club.example", "far.example"})
    EXPECT_THAT(page_at(host), HasSubstr("bad_signature")) << host;
}

}  // namespace
}  // namespace cuelock::test
