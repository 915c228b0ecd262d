// Examines one zone or archive by itself. Nothing here throws for a bad file.
#pragma once

#include <map>
#include <set>

#include "base/files.h"
#include "doctor/report.h"

namespace oiw::doctor {

// "kind,name" in lower case.
using AssetKeys = std::set<std::string>;
std::string assetKey(std::string_view kind, std::string_view name);

struct ExaminedFile {
    base::Path path;
    std::string shownName;
    bool isOfOtherGame = false;

    Report report;
    bool wasRead = false;
    // Of a zone:
    AssetKeys held;
    AssetKeys referred;
    std::set<std::string> neededFiles;  // images and streamed sounds
    // What characters are made of, by names in lower case.
    std::set<std::string> wearableModels;
    std::map<std::string, std::string> castScripts;

    bool isMap() const;
    // Not all of the other games' assets can be converted, so one that fails is only a note.
    void fail(Subject subject, Finding finding);
};

void examineZone(ExaminedFile& zone);
void examineArchive(ExaminedFile& archive);

// An error's message without the "NAME: " that it begins with.
std::string causeIn(std::string_view message, std::string_view name);

}  // namespace oiw::doctor
