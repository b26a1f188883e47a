#include "sim/league/cheapest_pairs.hpp"

#include <algorithm>
#include <type_traits>

// With this, LEMON needs no library at link time.
#define LEMON_ONLY_TEMPLATES
#include <lemon/bits/default_map.h>

/// LEMON's own choice for these values is a map that calls members of std::allocator which C++20 has removed.
template <class Graph, class Item, class Value>
  requires std::is_class_v<Value> || std::is_enum_v<Value>
struct lemon::DefaultMapSelector<Graph, Item, Value> {
  using Map = VectorMap<Graph, Item, Value>;
};

#include <lemon/full_graph.h>
#include <lemon/matching.h>

namespace cuelock {

std::vector<int> cheapest_pairs(int count, const std::function<std::int64_t(int, int)>& cost) {
  using Graph = lemon::FullGraph;
  using Weights = Graph::EdgeMap<std::int64_t>;
  const Graph graph(count);
  Weights weights(graph);
  for (int high = 1; high < count; ++high) {
    for (int low = 0; low < high; ++low) weights[graph.edge(graph(low), graph(high))] = -cost(low, high);
  }
  lemon::MaxWeightedPerfectMatching<Graph, Weights> matching(graph, weights);
  matching.run();
  std::vector<int> partners(count);
  for (int one = 0; one < count; ++one) partners[one] = Graph::index(matching.mate(graph(one)));
  return partners;
}

}  // namespace cuelock
