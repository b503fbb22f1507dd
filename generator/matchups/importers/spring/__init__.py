"""Reads games for the Spring and Recoil engines. docs/spring.md gives the rules."""
