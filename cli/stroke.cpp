#include "cli/stroke.hpp"

#include <iostream>

#include "os/durable_file.hpp"
#include "sim/formats/table_file.hpp"
#include "sim/formats/trace_file.hpp"
#include "sim/stroke/contact.hpp"

namespace cuelock::cli {

int run_stroke(const StrokeOptions& options) {
  const Body ball = body(load_table(options.table), BallRole::cue);
  const bool piped = options.file == "-";
  const std::string text = os::read_file(piped ? "/dev/stdin" : options.file, max_trace_bytes);
  const auto contact = read_stroke(read_trace(text, piped ? "<stdin>" : options.file, ball.radius), ball);
  if (!contact) {
    std::cerr << explain(contact.error()) << '\n';
  } else if (contact->miscue) {
    std::cerr << "The tip was beyond half the radius, so the shot is played from that limit.\n";
  }
  std::cout << (contact ? strike_text(strike_of(contact->shot)) : "null") << '\n';
  return 0;
}

}  // namespace cuelock::cli
