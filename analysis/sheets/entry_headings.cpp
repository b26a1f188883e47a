#include "analysis/sheets/entry_headings.hpp"

#include <array>
#include <string>
#include <utility>
#include <vector>

#include "os/unicode.hpp"

namespace cuelock::analysis {
namespace {

/// Each heading's words run together, with a space on either side.
constexpr std::array<std::pair<EntryColumn, std::u32string_view>, 11> entry_headings{{
    {EntryColumn::account, U" account accountid "},
    {EntryColumn::key, U" key publickey "},
    {EntryColumn::name,
     U" name names player players entrant entrants member members participant participants nom nombre nome naam namn "
     U"navn spieler joueur jugador имя "},
    {EntryColumn::full_name, U" fullname "},
    {EntryColumn::first_name,
     U" first firstname firstnames fname forename forenames givenname givennames christianname vorname prenom voornaam "
     U"fornamn fornavn imie "},
    {EntryColumn::surname,
     U" last lastname lastnames lname surname surnames familyname secondname nachname familienname nomdefamille "
     U"apellido apellidos cognome sobrenome achternaam efternamn efternavn etternavn nazwisko фамилия "},
    {EntryColumn::nickname, U" nickname username displayname accountname screenname "},
    {EntryColumn::seed, U" seed seeds seeding seedno seednumber "},
    {EntryColumn::group, U" group groupno groupnumber division div pool "},
    {EntryColumn::team, U" team teamname "},
    {EntryColumn::handicap, U" handicap hcp hcap hdcp "},
}};

std::optional<EntryColumn> column_of_words(const std::vector<std::u32string>& words) {
  std::u32string joined = U" ";
  for (const std::u32string& word : words) joined += word;
  joined += U' ';
  for (const auto& [column, headings] : entry_headings) {
    if (headings.find(joined) != std::u32string_view::npos) return column;
  }
  return std::nullopt;
}

}  // namespace

std::optional<EntryColumn> entry_column_headed(std::string_view heading) {
  // Forms add notes, as in "Handicap (frames)" and "First name *".
  std::vector<std::u32string> words = os::bare_words(heading.substr(0, heading.find_first_of("([")));
  if (const auto column = column_of_words(words); column || words.size() < 2) return column;
  // As in "Player's last name".
  const std::u32string_view owners = U" player players member members entrant participant your ";
  if (owners.find(U' ' + words.front() + U' ') == std::u32string_view::npos) return std::nullopt;
  words.erase(words.begin());
  return column_of_words(words);
}

}  // namespace cuelock::analysis
