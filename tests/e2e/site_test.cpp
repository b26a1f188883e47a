#include <deque>
#include <regex>

#include "tests/e2e/live_server.hpp"
#include "tests/support/data_files.hpp"

namespace cuelock::test {
namespace {

using testing::AllOf;
using testing::Not;
using testing::StartsWith;

class SiteOverHttp : public LiveServer {
 protected:
  static std::vector<std::string> fetching(std::vector<std::string> words) {
    words.insert(words.begin(), {"curl", "--silent", "--insecure", "--include", "--noproxy", "*"});
    return words;
  }
  static std::string fetched(std::vector<std::string> words) { return run(fetching(std::move(words))).out; }
  std::string at(const std::string& path, const std::string& scheme = "https") const {
    return scheme + url.substr(3) + path;
  }
};

TEST_F(SiteOverHttp, PlainHttpIsSentToTheSameAddressWithTls) {
  write(folder / "server.toml", "[limits]\nconnections_per_address = 3");
  start({"--config", folder / "server.toml"});
  for (int visit = 0; visit < 6; ++visit)
    EXPECT_THAT(fetched({at("/matches?game=8-ball", "http")}),
                AllOf(StartsWith("HTTP/1.1 307"), HasSubstr("Location: " + at("/matches?game=8-ball") + "\r\n")));
  EXPECT_THAT(fetched({"--location", at("/how-to-play", "http")}), HasSubstr("How to play"));
  for (const char* header : {"Host: a/b", "Host:", "Upgrade: websocket"})
    EXPECT_THAT(fetched({"-H", header, at("/", "http")}),
                AllOf(StartsWith("HTTP/1.1 400"), HasSubstr("wss://"), Not(HasSubstr("Location"))))
        << header;
}

TEST_F(SiteOverHttp, OneConnectionServesAPageAndItsFilesCompressedIfThatIsWanted) {
  start();
  const std::string home = fetched({at("/")});
  std::smatch styles;
  ASSERT_TRUE(std::regex_search(home, styles, std::regex("/assets/[0-9a-f]+/site.css")));
  EXPECT_THAT(home, Not(HasSubstr("Content-Encoding")));
  EXPECT_THAT(fetched({"-H", "Accept-Encoding: gzip, br;q=0", at("/")}), Not(HasSubstr("Content-Encoding")));
  EXPECT_THAT(fetched({"--compressed", at("/")}), AllOf(HasSubstr("Content-Encoding: br"), HasSubstr("</html>")));
  EXPECT_THAT(
      fetched({"--compressed", "--write-out", "(%{num_connects} new)", at("/"), at(styles.str())}),
      AllOf(HasSubstr("(1 new)"), HasSubstr("immutable"), HasSubstr(".scoreboard"), testing::EndsWith("(0 new)")));
  for (const std::string& path :
       {std::string("/assets/0/site.css"), styles.str() + "/../../../server.key", styles.str() + "x"})
    EXPECT_THAT(fetched({"--path-as-is", at(path)}), StartsWith("HTTP/1.1 404")) << path;
}

TEST_F(SiteOverHttp, ThoseWhoWaitForNewsAreAllAnsweredWhenItComesAndCannotFillTheServer) {
  write(folder / "server.toml", "[limits]\nconnections = 12");
  start({"--config", folder / "server.toml", "--race-to", "1"});
  play_a_match();
  const std::string news = at("/api/match/1/since/" + std::to_string(exported().seal.actions) + "/0");
  std::deque<Process> readers;
  for (int reader = 0; reader < 4; ++reader) readers.emplace_back(fetching({news}));
  auto refused = readers.end();
  while (refused == readers.end()) refused = std::ranges::find_if_not(readers, &Process::running);
  EXPECT_THAT(refused->wait().out, StartsWith("HTTP/1.1 503"));

  EXPECT_EQ(run({"cuelock", "flag", url, "1", "2", "--home", folder / "red", "--reason", "Look"}).status, 0);
  for (Process& reader : readers) {
    if (&reader == &*refused) continue;
    EXPECT_THAT(reader.wait().out,
                AllOf(StartsWith("HTTP/1.1 200"), HasSubstr(R"("kind":"flag")"), Not(HasSubstr(R"("kind":"shoot")"))));
  }
}

}  // namespace
}  // namespace cuelock::test
