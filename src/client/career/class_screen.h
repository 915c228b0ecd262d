// Create a Class: content/menus/classes.menu.
#pragma once

#include "client/career/gun_picker.h"
#include "client/career/previews.h"
#include "client/career/row_list.h"
#include "client/career/screen.h"

namespace oiw::client::career {

class ClassScreen final : public Screen {
public:
    ClassScreen(Shell& shell, Career& career, Previews& previews);

    void advance(double seconds) override;

    // A line of the screen.
    struct Line {
        std::string_view name;  // in its menu
        std::string_view title;
        profile::ClassPart part;
        bool isVariant = false;  // of that part's gun

        bool isOfSidearm() const;
        bool isPerkOrGrenade() const;
    };

private:
    // What a line offers.
    struct Offer : GunPicker::Entry {
        sim::VariantId variant = 0;
        std::string heading;  // that it stands under
        bool isFrag = false;  // among the special grenades
        bool leadsOn = false;
    };

    // The class, with whatever the cursor is on.
    struct Trial {
        profile::CustomClass kit;
        profile::FittedGun gun;  // that the line concerns
        sim::VariantId variant = 0;
    };

    static std::vector<std::string> heldBy(const profile::CustomClass& kit, profile::ClassPart part);

    void addVariables();
    void addWidgets();
    profile::CustomClass saved() const { return profile::customClass(career_.profile(), slot_); }
    void rename(int slot, const std::string& name) const;
    void refresh();

    std::vector<profile::Choice> choicesFor(profile::ClassPart part) const;
    std::vector<Offer> offersFor(const Line& line) const;
    std::string summaryOf(const Line& line) const;
    std::string hint() const;
    std::vector<Offer> offersInStep() const;
    Row rowOf(const Offer& offer) const;
    void listOffers(std::optional<size_t> cursor);
    bool touchList(const menu::Touch& touch);
    const Offer* offerInView() const;
    Trial trial(const Offer* offer) const;
    void beginChoosing();
    void take();
    void goOn();
    void goBack();
    void noteSeen();
    bool showsFolders() const { return picker_ && picker_->step() != GunPicker::Step::Gun; }

    static std::string weaponOf(const Offer& offer);
    Piece pieceInView() const;
    void paintGun(const Easel& easel);
    std::string absenceOf(std::string_view reference) const;
    void paintFacts(const Easel& easel) const;

    Shell& shell_;
    Career& career_;
    Previews& previews_;
    int slot_ = 0;
    const Line* line_;  // that has the focus, or is being chosen for
    bool choosing_ = false;
    // With other games, a gun's line leads through the picker, and on to its attachments and camouflage.
    const Line* guidedFrom_ = nullptr;
    std::optional<GunPicker> picker_;
    const install::Game* listedWhileReading_ = nullptr;
    std::vector<Offer> offers_;  // for each row of the list; a heading's is empty
    RowList list_;
    Spinner gunSpinner_{restingGun, 60};
    Spinner soldierSpinner_{restingSoldier, 10};

    // What the lines say is worked out only when it changes.
    std::tuple<uint64_t, int, const Line*> refreshed_{};
    std::map<std::string_view, std::pair<std::string, bool>>
        summaries_;  // and whether it offers something new
    Offer held_;     // by the line
};

}  // namespace oiw::client::career
