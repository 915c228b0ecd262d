// The numbers by which the menu system knows things.

#define BUTTON 1
#define FIELD 4
#define LIST 6
#define SLIDER 10
#define CHOICE 12
#define GAME_CHOICE 13
#define KEY 14

#define FILLED 1
#define PICTURE 3
#define LOAD_BAR 6

#define LEFT 8
#define CENTRE 9
#define RIGHT 10
#define TOP_LEFT 4
#define SHADOWED 3

// A rectangle's last two numbers. Without them it is placed on the 4:3 middle of the screen.
#define FROM_MIDDLE 2 2
#define STRETCHED 4 4

#define MAPS 4
#define PLAYERS 7
#define MODS 9

#define KEY_STATUS 250
#define SPLIT_PREVIEW 500
#define ALLIES 501
#define AXIS 502
#define EVERYONE 503

// A pad's shoulder buttons count as these.
#define PAGE_DOWN 163
#define PAGE_UP 164
