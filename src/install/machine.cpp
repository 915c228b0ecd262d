#include "install/machine.h"

#include <algorithm>

#include "install/disk.h"
#include "install/steam_libraries.h"

namespace oiw::install {
namespace {

constexpr std::array programFolders{"Program Files (x86)", "Program Files"};

std::vector<base::Path> steamRoots(const Machine& machine) {
    std::vector<base::Path> roots;
    if (const auto root = machine.registry(R"(HKCU\Software\Valve\Steam)", "SteamPath"))
        roots.emplace_back(*root);
    if (const auto data = machine.environment("XDG_DATA_HOME")) roots.push_back(base::Path{*data} / "Steam");
    if (machine.homeFolder) {
        for (const char* place : {".local/share/Steam", ".steam/steam",
                                  ".var/app/com.valvesoftware.Steam/.local/share/Steam",  // Flatpak
                                  "snap/steam/common/.local/share/Steam"})
            roots.push_back(*machine.homeFolder / place);
    }
    for (const base::Path& drive : machine.drives) {
        for (const char* programs : programFolders) roots.push_back(drive / programs / "Steam");
    }
    return roots;
}

// A Steam under Wine sees the Linux tree as Z:.
base::Path libraryPath(std::string listed) {
    if (!base::isWindows && (listed.starts_with("Z:\\") || listed.starts_with("z:\\"))) {
        listed.erase(0, 2);
        std::replace(listed.begin(), listed.end(), '\\', '/');
    }
    return pathOfText(listed);
}

std::vector<std::string> listedLibraries(const base::Path& root, std::vector<std::string>& notes) {
    std::vector<std::string> listed;
    for (const char* folder : {"steamapps", "config"}) {
        const auto file = findIgnoringCase(root / folder / "libraryfolders.vdf");
        if (!file) continue;
        try {
            const base::Bytes bytes = base::readFile(*file, maxSteamListSize);
            for (std::string& path : parseSteamLibraries(base::asText(bytes.bytes()), file->string())) {
                if (std::find(listed.begin(), listed.end(), path) == listed.end())
                    listed.push_back(std::move(path));
            }
        } catch (const base::Error& error) {
            notes.emplace_back(error.what());
        }
    }
    return listed;
}

bool isSteamLibrary(const base::Path& folder) {
    return findIgnoringCase(folder / "steamapps").has_value();
}

}  // namespace

Machine thisMachine() {
    Machine machine{.environment = base::environment,
                    .registry = base::registryText,
                    .settingsFolder = base::settingsFolder(),
                    .homeFolder = base::homeFolder()};
    for (const std::string& drive : base::localDrives()) machine.drives.emplace_back(drive);
    if (!base::isWindows) {
        machine.mediaFolders = {"/run/media", "/media"};
        if (const auto prefix = base::environment("WINEPREFIX"))
            machine.drives.push_back(base::Path{*prefix} / "drive_c");
        if (machine.homeFolder) machine.drives.push_back(*machine.homeFolder / ".wine/drive_c");
    }
    return machine;
}

std::vector<base::Path> findSteamLibraries(const Machine& machine, std::vector<std::string>& notes) {
    std::vector<base::Path> roots;
    for (const base::Path& root : steamRoots(machine)) addDistinctFolder(roots, root);

    std::vector<base::Path> libraries;
    for (const base::Path& root : roots) {
        addDistinctFolder(libraries, root);
        for (const std::string& listed : listedLibraries(root, notes)) {
            const base::Path library = libraryPath(listed);
            if (isSteamLibrary(library)) {
                addDistinctFolder(libraries, library);
            } else {
                notes.push_back(
                    fmt::format("{}: this Steam library is out of reach; is its drive plugged in?", listed));
            }
        }
    }
    // A card from another machine is in no list until Steam has seen it.
    for (const base::Path& media : machine.mediaFolders) {
        for (const base::Path& outer : listFolder(media)) {
            if (isSteamLibrary(outer)) addDistinctFolder(libraries, outer);
            for (const base::Path& inner : listFolder(outer)) {
                if (isFolder(inner / "steamapps")) addDistinctFolder(libraries, inner);
            }
        }
    }
    return libraries;
}

std::vector<base::Path> usualShelves(const Machine& machine) {
    std::vector<base::Path> shelves;
    for (const base::Path& drive : machine.drives) {
        for (const char* programs : programFolders)
            addDistinctFolder(shelves, drive / programs / "Activision");
        addDistinctFolder(shelves, drive / "Games");
    }
    if (machine.homeFolder) addDistinctFolder(shelves, *machine.homeFolder / "Games");
    return shelves;
}

}  // namespace oiw::install
