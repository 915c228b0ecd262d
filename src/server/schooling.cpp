#include "server/schooling.h"

#include "base/log.h"
#include "bots/schooling.h"
#include "install/game_search.h"
#include "learn/demo_shelf.h"

namespace oiw::server {

void takeBotProfile(MatchOptions& options, const base::Path& file) {
    const base::Bytes bytes = base::readFile(file, bots::maxProfileBytes);
    options.botProfile =
        std::make_shared<bots::Profile>(bots::readProfile(base::asText(bytes.bytes()), file.string()));
}

void takeAimNetwork(MatchOptions& options, const base::Path& file) {
    const base::Bytes bytes = base::readFile(file, bots::maxAimNetworkBytes);
    options.aimNetwork =
        std::make_shared<bots::AimNetwork>(bots::readAimNetwork(base::asText(bytes.bytes()), file.string()));
}

bots::Schooling schoolingFor(const MatchOptions& options, const std::string& map, base::Jobs& jobs,
                             const base::Path& cacheFolder) {
    bots::Schooling schooling;
    if (options.botProfile) schooling.profile = *options.botProfile;
    if (options.aimNetwork) schooling.aimNetwork = *options.aimNetwork;
    if (map.empty() || !options.botsLearn) return schooling;

    const std::optional<install::Candidate> game = install::GameSearch{}.find(install::cod4).found;
    learn::Shelf shelf = learn::studyShelf(
        {learn::demoFolders(game ? std::optional{game->folder} : std::nullopt), cacheFolder, map}, jobs);
    schooling.lore = learn::loreOf(shelf.study.maps[map]);
    schooling.clips = std::move(shelf.study.clips);
    if (shelf.studied > 0)
        base::logInfo("{}: {} demos give the bots {} clips, {} holding spots and {} points of lanes", map,
                      shelf.studied, schooling.clips.size(), schooling.lore.holds.size(),
                      schooling.lore.lanes.size());
    if (shelf.waiting > 0)
        base::logInfo("{} more demos are left for later matches; openiw3-tool study-demos reads them all",
                      shelf.waiting);
    return schooling;
}

}  // namespace oiw::server
