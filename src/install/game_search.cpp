#include "install/game_search.h"

#include <algorithm>

#include "base/log.h"
#include "base/text.h"
#include "install/chosen_folders.h"
#include "install/disk.h"

namespace oiw::install {
namespace {

// Leaves the reason empty where the folder holds the game.
Candidate examined(Candidate candidate, const Game& game) {
    try {
        if (const Game& held = identifyGame(candidate.folder); held != game)
            candidate.reason = fmt::format("it holds {}", held.title);
    } catch (const DamagedGame& error) {
        candidate.reason = error.what();
        candidate.isDamaged = true;
    } catch (const base::Error& error) {
        candidate.reason = error.what();
    }
    return candidate;
}

// Looking into each of a few hundred games would slow every start from a cold disk.
std::vector<base::Path> likelyFoldersOn(const base::Path& shelf) {
    std::vector<base::Path> folders = listFolder(findIgnoringCase(shelf).value_or(shelf));
    std::erase_if(folders, [](const base::Path& folder) {
        constexpr std::array hints{"duty", "cod", "warfare"};
        const std::string name = base::toLower(folder.filename().string());
        return std::none_of(hints.begin(), hints.end(),
                            [&](const char* hint) { return name.find(hint) != std::string::npos; });
    });
    return folders;
}

// One that holds the game, or is named as if it did.
bool isWorthNaming(const Game& game, const base::Path& folder) {
    const std::string name = folder.filename().string();
    return base::equalsIgnoringCase(name, game.steamFolder) ||
           base::equalsIgnoringCase(name, game.discFolder) || examined({folder}, game).reason.empty();
}

bool isNamedByPlayer(const Candidate& candidate) {
    return candidate.source == "environment" || candidate.source == "chosen";
}

}  // namespace

// What the searches for all the games share.
struct GameSearch::Places {
    ChosenFolders chosen;
    std::vector<base::Path> steam;
    std::vector<base::Path> usual;
};

GameSearch::GameSearch(Machine machine) : machine_{std::move(machine)} {}

const GameSearch::Places& GameSearch::places() {
    if (places_) return *places_;
    Places found;
    try {
        found.chosen = readChosenFolders(machine_.settingsFolder);
    } catch (const base::Error& error) {
        notes_.emplace_back(error.what());
    }
    for (const base::Path& library : findSteamLibraries(machine_, notes_)) {
        for (base::Path& folder : likelyFoldersOn(library / "steamapps" / "common"))
            found.steam.push_back(std::move(folder));
    }
    for (const base::Path& shelf : usualShelves(machine_)) {
        for (base::Path& folder : likelyFoldersOn(shelf)) found.usual.push_back(std::move(folder));
    }
    places_ = std::make_shared<const Places>(std::move(found));
    return *places_;
}

std::vector<Candidate> GameSearch::candidatesFor(const Game& game) {
    std::vector<Candidate> candidates;
    const auto addFrom = [&](const std::vector<base::Path>& folders, const char* source) {
        for (const base::Path& folder : folders) {
            if (isWorthNaming(game, folder)) candidates.push_back({folder, source});
        }
    };
    if (const auto typed = machine_.environment(game.variable))
        candidates.push_back({meantFolder(*typed), "environment"});
    if (const auto chosen = places().chosen.find(game.id); chosen != places().chosen.end())
        candidates.push_back({meantFolder(chosen->second), "chosen"});
    addFrom(places().steam, "steam");
    // The games are 32-bit programs, whose keys a 64-bit Windows keeps under WOW6432Node.
    for (const char* software : {R"(HKLM\SOFTWARE\WOW6432Node)", R"(HKLM\SOFTWARE)"}) {
        if (game.registryName.empty()) break;
        const std::string key = fmt::format(R"({}\Activision\{})", software, game.registryName);
        if (const auto path = machine_.registry(key, "InstallPath"))
            candidates.push_back({meantFolder(*path), "registry"});
    }
    addFrom(places().usual, "usual");
    return candidates;
}

Sighting GameSearch::find(const Game& game) {
    Sighting sighting{.game = &game};
    sighting.turnedOff =
        base::equalsIgnoringCase(base::trim(machine_.environment(game.variable).value_or("")), "none");
    if (sighting.turnedOff) return sighting;

    std::vector<base::Path> seen;
    for (Candidate& candidate : candidatesFor(game)) {
        if (isFolder(candidate.folder) && !addDistinctFolder(seen, candidate.folder)) continue;
        candidate.folder.make_preferred();
        candidate = examined(candidate, game);
        if (candidate.reason.empty() && sighting.found) candidate.reason = "another copy comes first";
        if (candidate.reason.empty()) {
            sighting.found = std::move(candidate);
        } else {
            sighting.passedOver.push_back(std::move(candidate));
        }
    }
    return sighting;
}

std::optional<base::Path> findInstall() {
    GameSearch search;
    const Sighting sighting = search.find(cod4);
    const bool gotTheirWish = sighting.found && sighting.found->source == "environment";
    for (const Candidate& candidate : sighting.passedOver) {
        if (!sighting.found && candidate.isDamaged) return candidate.folder;
        if (gotTheirWish || (sighting.found && !isNamedByPlayer(candidate))) continue;
        base::logWarning("not using {} as {}: {}", candidate.folder.string(), cod4.title, candidate.reason);
    }
    if (sighting.found) return sighting.found->folder;
    for (const std::string& note : search.notes()) base::logInfo("{}", note);
    return std::nullopt;
}

}  // namespace oiw::install
