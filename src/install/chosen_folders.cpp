#include "install/chosen_folders.h"

#include "base/text.h"
#include "install/disk.h"

namespace oiw::install {
namespace {

constexpr std::string_view choicesFileName = "games.txt";
constexpr int choicesVersion = 1;
constexpr size_t maxChoicesSize = size_t{1} << 20;

void writeChosenFolders(const base::Path& settingsFolder, const ChosenFolders& folders) {
    std::string text = fmt::format("version {}\n", choicesVersion);
    for (const auto& [id, folder] : folders) text += fmt::format("{} {}\n", id, folder);
    base::writeFile(settingsFolder / choicesFileName, base::asBytes(text));
}

const Game& identifyChoice(const base::Path& folder) {
    try {
        if (base::printable(folder.string()) != folder.string())
            base::fail("its name has a control character");
        return identifyGame(folder);
    } catch (const base::Error& error) {
        base::fail("{}: not a game's folder: {}", folder.string(), error.what());
    }
}

}  // namespace

ChosenFolders parseChosenFolders(std::string_view text, std::string_view sourceName) {
    ChosenFolders folders;
    size_t lineNumber = 0;
    for (std::string_view line : base::split(base::withoutByteOrderMark(text), '\n')) {
        ++lineNumber;
        line = base::trim(line);
        if (line.empty()) continue;
        const size_t gap = line.find_first_of(" \t");
        if (gap == std::string_view::npos)
            base::fail("{}:{}: expected a game and a folder", sourceName, lineNumber);
        folders[base::toLower(line.substr(0, gap))] = base::trim(line.substr(gap));
    }
    if (folders.empty()) return folders;
    const auto version = folders.extract("version");
    if (!version) base::fail("{}: it lacks the line 'version {}'", sourceName, choicesVersion);
    if (base::parseInt(version.mapped()) != choicesVersion)
        base::fail("{}: it has version {}, and this release reads {}", sourceName, version.mapped(),
                   choicesVersion);
    return folders;
}

ChosenFolders readChosenFolders(const base::Path& settingsFolder) {
    const base::Path file = settingsFolder / choicesFileName;
    if (!isFile(file)) return {};
    return parseChosenFolders(base::asText(base::readFile(file, maxChoicesSize).bytes()), file.string());
}

const Game& chooseFolder(const base::Path& settingsFolder, const base::Path& folder) {
    const Game& game = identifyChoice(folder);
    ChosenFolders folders = readChosenFolders(settingsFolder);
    folders[std::string{game.id}] = folder.string();
    writeChosenFolders(settingsFolder, folders);
    return game;
}

void forgetFolder(const base::Path& settingsFolder, const Game& game) {
    ChosenFolders folders = readChosenFolders(settingsFolder);
    if (folders.erase(std::string{game.id}) != 0) writeChosenFolders(settingsFolder, folders);
}

}  // namespace oiw::install
