#include "doctor/report.h"

#include <map>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "base/encoding.h"
#include "base/system.h"
#include "base/text.h"
#include "install/games.h"

namespace oiw::doctor {
namespace {

using Json = nlohmann::ordered_json;

constexpr int reportFormat = 1;
constexpr size_t notesShownForEachFile = 8;
constexpr const char* systemName = base::isWindows ? "Windows" : "Linux";

struct SubjectWords {
    const char* key;
    const char* label;
};
constexpr std::array<SubjectWords, subjectCount> subjectWords{{
    {"zones", "Zones"},
    {"archives", "Archives"},
    {"archived_files", "Files in archives"},
    {"maps", "Maps"},
    {"animations", "Animations"},
    {"assets", "Other assets"},
    {"images", "Images"},
    {"sounds", "Sounds"},
    {"texts", "Text files"},
    {"names", "Names that the engine needs"},
    {"guns", "Weapons for Create a Class"},
    {"factions", "Maps with their own teams"},
    {"characters", "Characters"},
}};

bool isCheckedIn(std::string_view game, Subject subject) {
    if (game != install::cod4.id) return subject != Subject::Names;
    return subject != Subject::Guns && subject != Subject::Factions;
}

std::string findingsAsText(std::string_view heading, const std::vector<Finding>& findings,
                           size_t shownForEachFile) {
    if (findings.empty()) return {};
    std::map<std::string, std::vector<const Finding*>> byFile;
    for (const Finding& finding : findings) byFile[finding.file].push_back(&finding);

    std::string text = fmt::format("\n{}\n", heading);
    for (const auto& [file, all] : byFile) {
        text += fmt::format("  {}\n", base::printable(file));
        for (size_t index = 0; index < std::min(all.size(), shownForEachFile); ++index) {
            const auto& [_, asset, offset, cause] = *all[index];
            const std::string place =
                offset ? fmt::format("{}{}at byte {}", asset, asset.empty() ? "" : " ", *offset) : asset;
            text += fmt::format(
                "    {}\n",
                base::printable(base::toUtf8(place.empty() ? cause : fmt::format("{}: {}", place, cause))));
        }
        if (all.size() > shownForEachFile)
            text += fmt::format("    and {} more, which --json lists\n", all.size() - shownForEachFile);
    }
    return text;
}

Json findingsAsJson(const std::vector<Finding>& findings) {
    Json list = Json::array();
    for (const auto& [file, asset, offset, cause] : findings) {
        list.push_back({{"file", file},
                        {"asset", asset.empty() ? Json() : Json(base::toUtf8(asset))},
                        {"offset", offset ? Json(*offset) : Json()},
                        {"cause", base::toUtf8(cause)}});
    }
    return list;
}

}  // namespace

void Report::fail(Subject subject, Finding finding) {
    pass(subject);
    ++tallies.at(static_cast<size_t>(subject)).failed;
    failures.push_back(std::move(finding));
}

void Report::add(Report part) {
    for (size_t subject = 0; subject < subjectCount; ++subject) {
        tallies[subject].tried += part.tallies[subject].tried;
        tallies[subject].failed += part.tallies[subject].failed;
    }
    for (ZoneSummary& zone : part.zones) zones.push_back(std::move(zone));
    for (Finding& failure : part.failures) failures.push_back(std::move(failure));
    for (Finding& note : part.notes) notes.push_back(std::move(note));
}

std::string reportAsText(const Report& report, std::string_view version) {
    std::string text = fmt::format("OpenIW3 {} on {}: {} in {}\n\n", version, systemName,
                                   install::gameWithId(report.game).title, base::printable(report.language));
    text += fmt::format("  {:<28}{:>8}{:>8}\n", "", "work", "fail");
    for (size_t subject = 0; subject < subjectCount; ++subject) {
        const auto [tried, failed] = report.tallies[subject];
        if (!isCheckedIn(report.game, static_cast<Subject>(subject))) continue;
        text += fmt::format("  {:<28}{:>8}{:>8}\n", subjectWords[subject].label, tried - failed, failed);
    }
    text += findingsAsText("Failures", report.failures, SIZE_MAX);
    text += findingsAsText("Notes", report.notes, notesShownForEachFile);
    const size_t count = report.failures.size();
    return text + (count == 0 ? "\nNothing failed.\n"
                              : fmt::format("\n{} failure{}.\n", count, count == 1 ? "" : "s"));
}

std::string reportAsJson(const Report& report, std::string_view version) {
    Json checks;
    for (size_t subject = 0; subject < subjectCount; ++subject)
        checks[subjectWords[subject].key] = {{"tried", report.tallies[subject].tried},
                                             {"failed", report.tallies[subject].failed}};
    Json zones = Json::array();
    for (const auto& [file, bytes, assets] : report.zones)
        zones.push_back({{"file", file}, {"bytes", bytes}, {"assets", assets}});
    const Json json{{"format", reportFormat},
                    {"version", version},
                    {"system", systemName},
                    {"game", report.game},
                    {"language", report.language},
                    {"ok", report.failures.empty()},
                    {"checks", checks},
                    {"failures", findingsAsJson(report.failures)},
                    {"notes", findingsAsJson(report.notes)},
                    {"zones", zones}};
    return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

}  // namespace oiw::doctor
