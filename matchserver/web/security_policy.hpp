#pragma once

#include <string>
#include <string_view>

namespace cuelock::matchserver::web {

/// Lets a page use the server's own files and nothing else. `html` may begin with one style element in its head, which
/// is allowed by its hash. Only a page that is `framed` may be shown inside another.
std::string security_policy(std::string_view html = {}, bool framed = false);

}  // namespace cuelock::matchserver::web
