// What the doctor found. It holds names and counts, but none of the game's data and no path outside the
// install.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace oiw::doctor {

// What is counted.
enum class Subject : uint8_t {
    Zones,
    Archives,
    ArchivedFiles,
    Maps,
    Animations,
    Assets,
    Images,
    Sounds,
    Texts,
    Names,
    Guns,      // of the later games
    Factions,  // likewise
    Characters
};
inline constexpr size_t subjectCount = 13;

struct Tally {
    size_t tried = 0;
    size_t failed = 0;
};

struct Finding {
    std::string file;              // as seen from the install's folder
    std::string asset;             // "kind,name", or an archive's entry; may be empty
    std::optional<size_t> offset;  // in the inflated zone
    std::string cause;
};

struct ZoneSummary {
    std::string file;
    uintmax_t bytes = 0;
    size_t assets = 0;
};

struct Report {
    std::string game = "cod4";  // its id
    std::string language;
    std::array<Tally, subjectCount> tallies;
    std::vector<ZoneSummary> zones;  // those that were read
    std::vector<Finding> failures;
    std::vector<Finding> notes;  // what the game goes on without, as the original does

    void pass(Subject subject, size_t count = 1) { tallies.at(static_cast<size_t>(subject)).tried += count; }
    void fail(Subject subject, Finding finding);
    void add(Report part);
};

// `version` is the program's. The text shows the first few notes of each file, and the JSON all of them.
std::string reportAsText(const Report& report, std::string_view version);
std::string reportAsJson(const Report& report, std::string_view version);

}  // namespace oiw::doctor
