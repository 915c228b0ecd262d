// One of the career's screens: the variables, uiScripts and owner-draws that its menus name.
#pragma once

#include <functional>
#include <map>

#include "client/career/sketch.h"
#include "client/shell/feature.h"

namespace oiw::client::career {

// As in content/menus/career.inc.
enum class Widget : uint16_t {
    PlayerCard = 400,
    ClassSoldier,
    ClassGun,
    ClassFacts,
    ClassChoices,
    Overview,
    WeaponList,
    WeaponGun,
    WeaponFacts,
    ChallengeList,
    ChallengeStages,
    MatchList,
    FormChart,
    MatchFacts,
    CardList,
    CardPreview,
    EmblemGrid,
    EmblemPalette,
    EmblemPreview,
    DropCards,
    CharacterList,
    CharacterSoldier,
};

class Screen : public Feature {
public:
    std::optional<std::string> variable(const std::string& name) const override;
    bool setVariable(const std::string& name, const std::string& value) override;
    bool runUiScript(const std::string& name, base::Arguments arguments) override;
    bool paint(const Easel& easel) override;
    bool touch(const assets::MenuItem& item, const menu::Touch& touch) override;

protected:
    using Reader = std::function<std::string()>;
    using Writer = std::function<void(const std::string&)>;
    using Painter = std::function<void(const Easel&)>;
    using Toucher = std::function<bool(const menu::Touch&)>;

    // Names are in lower case.
    void addVariable(std::string name, Reader read, Writer write = {});
    // It gets the script's first argument, or nothing.
    void addScript(std::string name, Writer run);
    void addWidget(Widget widget, Painter paint, Toucher touch = {});

private:
    std::map<std::string, std::pair<Reader, Writer>> variables_;
    std::map<std::string, Writer> scripts_;
    std::map<int, std::pair<Painter, Toucher>> widgets_;
};

}  // namespace oiw::client::career
