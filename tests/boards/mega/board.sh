# shellcheck shell=bash disable=SC2034
# The Arduino Mega, whose return addresses take three bytes.
chip=atmega2560
. tests/boards/avr/board.sh
split=''
