#include <nlohmann/json.hpp>

#include "base/text.h"
#include "command.h"
#include "install/game_search.h"
#include "learn/demo_shelf.h"

namespace oiw::tool {
namespace {

std::string shelfAsJson(const learn::Shelf& shelf) {
    using Json = nlohmann::ordered_json;
    const auto place = [](Vec3 feet) {
        return Json{std::lround(feet.x), std::lround(feet.y), std::lround(feet.z)};
    };
    Json json{{"demos", shelf.studied}, {"clips", shelf.study.clips.size()}, {"maps", Json::object()}};
    for (const auto& [name, study] : shelf.study.maps) {
        const bots::Lore lore = learn::loreOf(study);
        Json& map = json["maps"][name] = {{"holds", Json::array()}, {"lanes", Json::array()}};
        for (const bots::Hold& hold : lore.holds)
            map["holds"].push_back(
                {{"feet", place(hold.feet)},
                 {"weight", hold.weight},
                 {"crouched", hold.crouchShare},
                 {"yaws", std::vector(hold.yaws.begin(), hold.yaws.begin() + hold.yawCount)}});
        for (const bots::LanePoint& point : lore.lanes)
            map["lanes"].push_back({{"feet", place(point.feet)}, {"weight", point.weight}});
    }
    return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

std::string shelfAsText(const learn::Shelf& shelf, std::span<const base::Path> folders) {
    std::string text;
    for (const base::Path& folder : folders)
        text += fmt::format("Looked in {}\n", base::printable(folder.string()));
    text += fmt::format("{} demos give {} clips of walking\n", shelf.studied, shelf.study.clips.size());
    for (const auto& [name, study] : shelf.study.maps) {
        const bots::Lore lore = learn::loreOf(study);
        text += fmt::format("  {}: {} holding spots, {} points of lanes\n", base::printable(name),
                            lore.holds.size(), lore.lanes.size());
    }
    if (shelf.studied == 0)
        text += fmt::format("Put demos in the game's main/demos, or in {}\n",
                            base::printable((base::settingsFolder() / "demos").string()));
    return text;
}

int runStudyDemos(const Arguments& arguments) {
    const std::vector<base::Path> folders = learn::demoFolders(install::findInstall());
    base::Jobs jobs;
    const learn::Shelf shelf = learn::studyShelf(
        {.folders = folders, .cacheFolder = base::cacheFolder(), .freshBytes = UINTMAX_MAX}, jobs);
    print(arguments.contains("--json") ? shelfAsJson(shelf) : shelfAsText(shelf, folders));
    return exitDone;
}

}  // namespace

Command studyDemosCommand() {
    return {"study-demos",
            "Read every demo that the bots learn from, and say what they teach",
            {{"--json", "Print JSON, with each holding spot and lane", Parameter::Kind::Flag}},
            runStudyDemos};
}

}  // namespace oiw::tool
