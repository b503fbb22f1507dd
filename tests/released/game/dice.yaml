troops: 5
sets: {normal: {name: Normal}}
